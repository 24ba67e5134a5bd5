import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Audit } from "../../model/audit.ts";
import type { Filter } from "./filter.ts";

/** What every part of the page may need. */
export interface View {
  audit: Audit;
  filter: Filter;
  /** The label of the finding that the address points at. */
  target: string;
  printing: boolean;
}

export const ViewContext = createContext<View | undefined>(undefined);

export function useView(): View {
  const view = useContext(ViewContext);
  if (!view) throw new Error("this belongs inside AuditPage");
  return view;
}
