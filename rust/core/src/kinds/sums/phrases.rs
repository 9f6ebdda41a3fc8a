//! The refusals and hint reasons of sums.

crate::phrases! { ALL:
    WALL = "wall": "A wall is in the way.",
    BLOCKER = "blocker": "Boxes cannot cross a blocker.",
    FLAG = "flag": "Boxes cannot cross a flag.",
    LOCKED = "needs_key": "This lock opens with a {lock}.",
    WRONG_KEY = "wrong_key": "This lock opens with a {lock}, and that box is not one.",
    MAKE = "make_number": "Make {result} from {left} {sign} {right}.",
    OPEN = "open_lock": "Push the {lock} into its lock.",
    CLEAR = "clear_the_way": "Push the boxes out of the way.",
    WALK = "walk_on": "The way is open. Walk on.",
    STUCK = "box_stuck": "This box is stuck where it cannot help.",
    NO_KEY = "number_gone": "A {lock} for this lock can no longer be made.",
    NO_WAY = "no_way_out": "No way leads to an exit.",
}
