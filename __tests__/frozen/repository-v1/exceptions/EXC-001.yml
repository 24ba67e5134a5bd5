version: 1
id: EXC-001
name: Constant argument
status: active
check_id: no-eval
tool: semgrep
justification: The argument is a constant.
as: false-positive
scope:
  paths: ["*.py"]
  code_pattern: 'eval\([A-Z]+\)'
review_by: 2027-06-01
owner: platform
approved_by: security
ticket: SEC-1
