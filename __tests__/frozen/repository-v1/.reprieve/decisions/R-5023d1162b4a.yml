version: 1
kind: revocation
id: R-5023d1162b4a
revokes:
  - D-7100eb732ff7
reason: It is real.
by:
  name: Test User
  source: git
at: '2027-01-10T07:13:07.734Z'
commit: 18d722bda24c22da9793c666707750ec0b28c59f
