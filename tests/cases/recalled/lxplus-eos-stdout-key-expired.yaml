origin: written from memory in the style of public reports; model-labelled
truth: Stdout on EOS could not be opened because the Kerberos credential had expired; 127 is errno EKEYEXPIRED,
  not an exit code.
category: [credential, file-access]
codes: ['hold:7', 'errno:127']
not_codes: ['job-exit:127']
mentions: [expired, kerberos|ticket|kinit|credential|token]
