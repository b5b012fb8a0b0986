name: operator-secret-go
description: Reads the Secret that an ExternalSecret makes, in the update that creates it.
runtime: go
plugins:
  providers:
    - name: kubewait
      path: ../../../bin
