# HTTP statuses that file transfer plugins report.
codes:
- value: 301
  meaning: The file has moved for good to another URL.
  detail: Use the new address.

- value: 302
  meaning: The server redirected the request to another URL.
  detail: That may be a login page.

- value: 400
  meaning: The server could not make sense of the request.
  detail: Look for spaces or other characters in the URL that need encoding.

- value: 401
  meaning: The server wants credentials, and got none that it accepts.
  detail: The job's token may be missing or expired.

- value: 403
  meaning: The server refused access to the file.
  detail: The credentials lack permission for that path, or a signed URL has expired.

- value: 404
  meaning: The server has no file at that URL.
  detail: Check the spelling and letter case of the URL, and that the file was uploaded.

- value: 405
  meaning: The server does not allow that kind of request at that URL.
  detail: Often it does not accept uploads.

- value: 407
  meaning: The web proxy wants credentials.

- value: 408
  meaning: The server gave up waiting for the request.
  detail: Trying again may work.

- value: 409
  meaning: The request conflicts with what is on the server.
  detail: For an upload, the file may exist already or its directory may be missing.

- value: 410
  meaning: The file has been deleted from the server.

- value: 413
  meaning: The upload is larger than the server accepts.

- value: 423
  meaning: The file is locked on the server.
  detail: Another transfer may be writing it.

- value: 429
  meaning: The server is getting too many requests and turned this one away.
  detail: Start fewer jobs at once, or fetch the file through a cache.

- value: 500
  meaning: The server hit an error of its own.
  detail: Trying again later may work.

- value: 502
  meaning: A proxy or cache got a bad answer from the server behind it.
  detail: Trying again later may work.

- value: 503
  meaning: The server is overloaded or down for maintenance.
  detail: Trying again later may work.

- value: 504
  meaning: A proxy or cache timed out waiting for the server behind it.
  detail: Trying again later may work.

- value: 507
  meaning: The server has no room left to store the file.
  detail: Check your quota there.
