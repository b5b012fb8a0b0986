name: tutorial-go
description: Reads an operator's password, and gives it to a chart.
runtime: go
plugins:
  providers:
    - name: kubewait
      path: ../../../bin
