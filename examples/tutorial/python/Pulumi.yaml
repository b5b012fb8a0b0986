name: tutorial-python
description: Reads an operator's password, and gives it to a chart.
runtime:
  name: python
  options:
    virtualenv: venv
plugins:
  providers:
    - name: kubewait
      path: ../../../bin
