// Apart from the other types, which must not need React.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { AnswerEvent, Attributes, ChangeEvent, OverfitLabElement } from "./overfit-lab.js";

export type * from "./overfit-lab.js";

export type OverfitLabProps = DetailedHTMLProps<HTMLAttributes<OverfitLabElement>, OverfitLabElement> &
  Attributes & {
    /** In lower case, React hands over the element's own event, whose `detail` is the settings. */
    onchange?: (event: ChangeEvent) => void;
    onanswer?: (event: AnswerEvent) => void;
  };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "overfit-lab": OverfitLabProps;
    }
  }
}
