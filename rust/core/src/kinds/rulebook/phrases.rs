//! The refusals and hint reasons of rulebooks.

crate::phrases! { ALL:
    NO_CHANGE = "no_change": "Nothing happens.",
    NO_ACTION = "no_action": "This game has no action key.",
    NO_TAPS = "no_taps": "This game is not played by taps.",
    ENDLESS = "endless_again": "The rule on line {line} asks for another turn for ever.",
    TOO_MUCH_WORK = "too_much_work": "The rule on line {line} takes too much work for one turn.",
    REAL_TIME = "real_time": "This game runs in real time, so it has no solver and no hints.",
    PUSH_ONTO = "push_onto": "Push the {object} onto the {target}.",
    BRING_TO = "bring_to": "Get the {object} onto the {target}.",
    PUSH = "push_object": "Push the {object} to the marked place.",
    SHIFT = "move_object": "Get the {object} to the marked place.",
    SEND_ONTO = "send_onto": "Go to the marked place: that sends the {object} onto the {target}.",
    SEND = "send_object": "Go to the marked place: that moves the {object}.",
    COLLECT = "collect_object": "Collect the {object}.",
    CHANGE = "change_object": "Turn the {object} into the {result}.",
    REMOVE = "remove_object": "Get rid of the {object}.",
    MAKE = "make_object": "Make the {object} appear.",
    REACH = "reach_object": "Go to the {target}.",
    WALK = "reach_place": "Go to the marked place.",
}
