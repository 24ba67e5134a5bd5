import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Audit } from "../../model/audit.ts";
import { NO_FILTER } from "./filter.ts";

/** What every part of the page may need. */
export interface View {
  audit: Audit;
  printing: boolean;
}

export const ViewContext = createContext<View | undefined>(undefined);

/** Apart from the view, so that typing in the search box renders nothing but the findings. `target` is a finding's label. */
export const SelectionContext = createContext({ filter: NO_FILTER, target: "" });

export function useView(): View {
  const view = useContext(ViewContext);
  if (!view) throw new Error("this belongs inside AuditPage");
  return view;
}
