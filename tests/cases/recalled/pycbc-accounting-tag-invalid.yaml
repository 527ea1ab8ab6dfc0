origin: written from memory in the style of public reports; model-labelled
truth: A site submit requirement rejects the accounting tag, which looks mistyped; the certificate is not involved.
category: [submit-error]
mentions: [tag|accounting_group|SUBMIT_REQUIREMENT]
