name: eck-password-python
description: Creates an Elasticsearch cluster with ECK and reads its password in the same update.
runtime:
  name: python
  options:
    virtualenv: venv
plugins:
  providers:
    - name: kubewait
      path: ../../../bin
