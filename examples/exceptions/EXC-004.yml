# Past its date on purpose, to show a finding that resurfaces.
id: EXC-004
name: The price feed's self-signed certificate
status: active
check_id: unverified-tls
justification: The feed has a self-signed certificate until its move in the spring.
scope:
  paths: ["keeper/prices.py"]
review_by: 2026-05-31
