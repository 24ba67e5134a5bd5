import type { Shelf } from "./reason.ts";

export const CONTRACTS: Shelf = {
  precondition: {
    "unsupported-token": "It needs a token with transfer fees, rebasing or hooks, and no such token can be listed.",
    "extreme-value": "It needs a balance, price or supply far beyond what can exist.",
    "stolen-key": "It starts from a stolen key, which defeats any design.",
    "absurd-setting": "It needs a parameter value that its setter or the deployment rules out.",
    "broken-dependency": "It needs a fixed, trusted outside contract to break its own interface.",
  },
  cost: {
    gas: "The gas for the attack costs more than it gains or destroys.",
    fees: "Fees and slippage on the attacker's own steps exceed the gain.",
    capital: "It needs capital that is locked for longer than a flash loan lasts, for a return below its risk.",
    penalty: "The attacker forfeits a stake or deposit larger than the gain.",
  },
  design: {
    documented: "The project documents this behaviour as intended, together with its consequence.",
    permissionless: "Anyone is meant to make this call, and the caller cannot steer its outcome.",
    "safe-rounding": "Rounding goes against the caller on purpose, to keep the protocol solvent.",
    "emergency-stop": "The blocked action is what a pause or an emergency mode is meant to block.",
  },
  guard: {
    access: "A modifier or a check on the sender keeps the attacker from making the call.",
    "reentrancy-lock": "A reentrancy lock covers this function and every other that shares its state.",
    "effects-first": "All the state that matters is written before the external call.",
    validation: "A check in this function or in each of its callers rejects the harmful input.",
    "checked-result": "A wrapper or a later check reverts when the external call fails.",
  },
  unreachable: {
    "no-caller": "The function is internal, and no entry point leads to it.",
    invariant: "Every write keeps an invariant that excludes the needed state.",
    initialised: "Initialisation happens once, at deployment, and cannot be repeated or raced.",
    "earlier-revert": "An earlier step of the attack always reverts.",
    "fixed-target": "The called address is fixed, and its code cannot call back or misbehave.",
  },
  "self-harm": {
    "own-funds": "Only the caller's own funds or position can suffer.",
    "own-argument": "The victim has to pass a plainly wrong argument themselves.",
    "direct-transfer": "The loss is of assets sent straight to the contract, outside any supported flow.",
    "own-receiver": "A receiver that reverts blocks only its own payment.",
  },
  dust: {
    "bounded-rounding": "The error is a few of the smallest units, and repeating it does not pay.",
    "one-off": "The loss happens once and is bounded by a negligible constant.",
    "display-only": "The wrong value reaches only an event or a view that no state depends on.",
    "gas-only": "The only effect is a little more gas.",
  },
  timing: {
    atomic: "The steps run in one transaction, so nothing can come between them.",
    delay: "An enforced delay separates steps that the attack needs together.",
    "clock-drift": "A block producer can move the time far less than the interval that matters.",
    "averaged-price": "The price is averaged or delayed, so one block cannot move it enough.",
  },
  standard: {
    required: "The standard that the contract implements requires this behaviour.",
    optional: "The missing feature is optional in the standard, and nothing here relies on it.",
    "integrator-duty": "The standard leaves this check to the caller.",
    inherent: "The weakness belongs to the standard itself, and this code adds nothing to it.",
  },
  arithmetic: {
    checked: "The compiler checks this arithmetic, and a revert here harms nobody else.",
    bounded: "The operands are bounded, so the result fits its type.",
    units: "The report mixes up decimals or units; with the right ones the result is correct.",
    miscalculated: "Working the report's example through the code does not give the result that it claims.",
    "non-zero": "The divisor cannot be zero here.",
  },
  mitigated: {
    fixed: "The code no longer does what the report describes.",
    "user-limit": "The user's minimum output or deadline already bounds the loss.",
    recoverable: "An existing function restores the funds or the state in full.",
    "seeded-shares": "Virtual shares or a locked first deposit make inflating the share price unprofitable.",
    replay: "A nonce and a domain separator already bind the signature to one use.",
  },
  scope: {
    "test-code": "The contract is a mock, a test or a script, and is not deployed.",
    dependency: "The flaw is in a third-party library, in a part that this project does not use.",
    "known-issue": "The project's documents list it as a known issue or as out of scope.",
    "future-code": "It needs an upgrade, a chain or an integration that the project does not have.",
  },
};
