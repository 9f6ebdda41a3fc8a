//! The market's refusals and hint reasons.

crate::phrases! { ALL:
    NO_SUCH_ANIMAL = "no_such_animal": "There is no animal {animal}.",
    ANIMAL_GONE = "animal_gone": "That animal has left.",
    QUEUE_EMPTY = "queue_empty": "There is no color to give.",
    NOT_WANTED = "not_wanted": "That animal does not want {color}.",
    ONLY_TAKER = "only_taker": "Only this animal wants {color}.",
    REWARD_NEEDED = "reward_needed": "This is the last color in the queue, so this animal's reward is needed next.",
    OTHER_STRANDS = "other_choice_strands": "Another animal wants {color} too, but then a reward stays locked away and the queue runs dry.",
    ANY_TAKER = "any_taker": "Any animal that wants {color} will do.",
    RUNS_DRY = "queue_runs_dry": "From here the queue runs dry before everyone is served.",
    UNBALANCED = "unbalanced": "There is {given} of {color} to give, but {wanted} is wanted.",
}
