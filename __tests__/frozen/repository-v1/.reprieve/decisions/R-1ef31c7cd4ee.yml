version: 1
kind: revocation
id: R-1ef31c7cd4ee
revokes:
  - D-9ec8ad26b1c0
reason: It is real.
by:
  name: Test User
  source: git
at: '2027-01-10T07:38:50.457Z'
commit: 3ba18ac7a302aae07bed36e3d3fe0a5bf402f204
