//! The refusals, hint reasons and nudges of pipes.

crate::phrases! { ALL:
    BAD_TURNS = "bad_turns": "A tile turns by 1 to 3 quarter turns, not {turns}.",
    LOCKED = "tile_locked": "That tile is locked.",
    EDGE = "edge": "No pipe may point at the edge or a wall, so this tile fits only one way.",
    NEIGHBOR = "neighbor": "Only one way fits what is known of the marked tiles beside it.",
    COLORS = "colors_meet": "Otherwise two colors would meet at the marked tiles.",
    LOOP = "loop": "Otherwise the marked pipes would close a loop.",
    LANTERNS = "lanterns_meet": "Otherwise the marked pipes would join two lanterns.",
    CUT_OFF = "cut_off": "Otherwise the marked tiles would be cut off from the rest.",
    WHAT_IF = "what_if": "Try it the other way: within a few steps, the marked tiles cannot all fit.",
    WRONG_LOCK = "wrong_lock": "This tile is locked the wrong way round.",
    DARK_PIPE = "dark_pipe": "Every flower is open, but this pipe is still dark. Every pipe must glow.",
    LOOSE_PIPE = "loose_pipe": "Every flower is open, but this pipe has a loose end or closes a loop.",
}
