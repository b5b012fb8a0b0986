name: operator-secret-python
description: Reads the Secret that an ExternalSecret makes, in the update that creates it.
runtime:
  name: python
  options:
    virtualenv: venv
plugins:
  providers:
    - name: kubewait
      path: ../../../bin
