version: 1
fail-on: medium
marker-reach: 2
pin: { default: minor, semgrep: rule }
scans:
  - { name: all, sarif: scan.sarif, full: true }
