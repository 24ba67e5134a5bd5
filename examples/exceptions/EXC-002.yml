id: EXC-002
name: MD5 as a cache file's name
status: active
check_id: weak-hash
justification: The hash only turns a pair from our own list into a file name. Nothing relies on it resisting collisions.
scope:
  paths: ["keeper/prices.py"]
  code_pattern: 'Path\("cache"\)'
review_by: 2036-12-31
