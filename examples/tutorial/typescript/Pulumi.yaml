name: tutorial-typescript
description: Reads an operator's password, and gives it to a chart.
runtime: nodejs
plugins:
  providers:
    - name: kubewait
      path: ../../../bin
