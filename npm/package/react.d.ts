import type { HTMLAttributes, RefAttributes } from "react";
import type * as Minestone from "./index.js";

/** React hands a custom element's event to the prop of exactly that name, such as `onfinish`. */
type Handlers<Events> = {
  [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void;
};

type Props<Element, Attributes, Events> = Attributes &
  Handlers<Events> &
  RefAttributes<Element> &
  Omit<HTMLAttributes<Element>, keyof Attributes>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "minestone-minesweeper": Props<
        Minestone.MinesweeperElement,
        Minestone.MinesweeperElementAttributes,
        Minestone.MinesweeperElementEvents
      >;
      "minestone-gomoku": Props<
        Minestone.GomokuElement,
        Minestone.GomokuElementAttributes,
        Minestone.GomokuElementEvents
      >;
    }
  }
}
