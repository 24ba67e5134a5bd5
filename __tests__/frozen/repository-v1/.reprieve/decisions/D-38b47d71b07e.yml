version: 1
kind: dismissal
id: D-38b47d71b07e
finding:
  id: 98804d82cbc0
  tool: slither
  rule: arbitrary-send-eth
  path: Vault.sol
  line: 9
  severity: 8
as: accepted-risk
reason: Only the owner can call it.
by:
  name: Test User
  source: git
at: '2027-01-10T07:38:48.192Z'
commit: 3ba18ac7a302aae07bed36e3d3fe0a5bf402f204
via: dismiss
review_by: '2027-06-01'
pin: null
replaces: []
anchor:
  version: 1
  symbol: Vault.sweep
  flagged: 9fae7f8365708ebf95f0dc1f19333c4b
  snapshot: bc0f6beca53e3e4fc7a4625534ced02e
  reviewed:
    - {what: function sweep, digest: 4411db343afdfed06bc7a33506b2564c}
    - {what: an enclosing block's header, digest: 73d6ec125855008b2f5e69d28b9b5143}
    - {what: constant owner, digest: 2819d89c4b6f8fef52bc665b3e3da937}
    - {what: modifier onlyOwner, digest: a11c66a927737af49f60e5179760d022}
  position: 0
  twin:
    - 0
    - 1
  peers: 1
  copies: []
  movable: true
