# Checks the program at each push. The report is in the run's summary.
name: check
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  replay:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - name: Install replay
        run: python -m pip install --no-index --find-links . replay-dice
      - name: Check the program
        shell: bash
        # Indented, the program's output stays plain text in the summary.
        run: replay grade @GAME@ . --rubric rubric.yaml 2>&1 | sed 's/^/    /' >> "$GITHUB_STEP_SUMMARY"
