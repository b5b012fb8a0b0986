name: eck-password-java
description: Creates an Elasticsearch cluster with ECK and reads its password in the same update.
runtime: java
plugins:
  providers:
    - name: kubewait
      path: ../../../bin
