//! The refusals and hint reasons of hands.

crate::phrases! { ALL:
    NOT_NEIGHBORS = "not_neighbors": "Only cards that share an edge can be linked.",
    ALREADY_LINKED = "already_linked": "Those cards are linked already.",
    NOT_LINKED = "not_linked": "Those cards are not linked.",
    TOO_MANY = "too_many_cards": "A hand has five cards, and that would make {cards}.",
    MARKED_APART = "marked_apart": "A mark keeps those cards apart.",
    NOT_MARKED = "not_marked": "Those cards have no mark between them.",
    IN_ONE_GROUP = "in_one_group": "Those cards are in one group. Cut them apart first.",
    ONLY_HAND = "only_hand": "Only one hand is left for the card at {at}: {name}.",
    TOGETHER = "together": "These two cards are together in every hand left for the card at {at}.",
    TAKES_PARTNER = "takes_partner": "The marked hand ({name}) would take a card that another cannot do without, so these two go together.",
    WALLS_OFF = "walls_off": "The marked hand ({name}) would wall off cards that do not divide into fives, so these two go together.",
    WHAT_IF = "what_if": "Try the marked hand ({name}): soon a card has no hand left. So these two go together.",
    DEEP_WHAT_IF = "deep_what_if": "Try the marked hand ({name}): whatever is tried next fails. So these two go together.",
    FALSE_HAND = "false_hand": "This is a real hand ({name}), but it is not part of the solution.",
    WRONG_LINK = "wrong_link": "These two cards are not together in the solution.",
    WRONG_MARK = "wrong_mark": "This mark is wrong: the two cards are together in the solution.",
}
