id: EXC-003
name: Sending ether with call
status: active
tool: slither
check_id: low-level-calls
justification: call is the way to pay a contract wallet, and every use checks its result.
scope:
  paths: ["contracts/**/*.sol"]
review_by: 2036-12-31
