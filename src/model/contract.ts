/** A Solidity function, constructor or modifier that has a body. */
export interface Routine {
  name: string;
  /** `withdraw(address,uint256)`. */
  signature: string;
  line: number;
  endLine: number;
  /** Null for a constructor or a modifier. */
  visibility: string | null;
  mutability: string;
  modifiers: string[];
  /** The names that it assigns and does not itself declare. */
  assigns: string[];
}

export interface Variable {
  name: string;
  type: string;
  line: number;
  kind: "mutable" | "immutable" | "constant";
  private: boolean;
  initialised: boolean;
}

/** A Solidity contract or library, as written: nothing inherited is filled in. */
export interface Contract {
  name: string;
  path: string;
  bases: string[];
  /** The paths that its file imports, as written. */
  imports: string[];
  routines: Routine[];
  variables: Variable[];
}

export interface ContractFiles {
  contracts: Contract[];
  leftOut: number;
  unparsed: string[];
}
