/** A generic way in which a finding can be wrong, as a statement that the code can prove or disprove. */
export interface Reason {
  id: string;
  for: "contracts" | "applications" | "all";
  text: string;
}

/** Statements by id, under their category. */
export type Shelf = Record<string, Record<string, string>>;
