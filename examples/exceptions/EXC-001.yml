id: EXC-001
name: Placeholder keys in tests
status: active
check_id: hard-coded-secret
justification: Fixed dummy values that no service accepts.
scope:
  paths: ["tests/**/*.py"]
  code_pattern: '"dummy-'
review_by: 2036-12-31
