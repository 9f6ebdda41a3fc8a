//! The refusals and hint reasons of flood.

crate::phrases! { ALL:
    HOLE = "hole": "There is nothing to fill there.",
    SAME_COLOR = "same_color": "That blob has this color already.",
    NO_SUCH_COLOR = "no_such_color": "The level did not begin with color {color}.",
    NOT_CORNER = "not_corner": "Only the blob at the top left can be filled.",
    NO_MOVES_LEFT = "no_moves_left": "There are no moves left.",
    REMOVES = "removes_color": "This removes a color from the board.",
    GATHERS = "gathers_color": "This gathers a color into one blob, so that it can be removed next.",
    STARTS_GATHERING = "starts_gathering": "This joins {blobs} blobs into one. Their color can be gathered and removed in {moves} more moves.",
    SETS_UP_JOIN = "sets_up_join": "This joins {blobs} blobs into one, so that the next move can join it with {next} more.",
    SETS_UP_REMOVAL = "sets_up_removal": "This joins {blobs} blobs into one, on the way to removing a color {moves} moves from now.",
    TOO_FEW_MOVES = "too_few_moves": "Too few moves are left for the colors on the board.",
    TOO_SCATTERED = "too_scattered": "The colors are too scattered to gather in the moves that are left.",
}
