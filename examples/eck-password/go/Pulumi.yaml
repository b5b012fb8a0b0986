name: eck-password-go
description: Creates an Elasticsearch cluster with ECK and reads its password in the same update.
runtime: go
plugins:
  providers:
    - name: kubewait
      path: ../../../bin
