"""Why something was refused, and what to do next. No sentence names the piece."""

REFUSALS = {
    "unknown_move": "That is not a move of this game.",
    "unknown_piece": "That piece is not part of this game. Put it back.",
    "wrong_phase": "Not just now. Put it back, and see what comes first.",
    "game_over": "This game is over. Start a new one, or undo the last move.",
    "nothing_to_undo": "There is nothing to take back yet.",
    # The Duel
    "already_planted": "That tree is planted already. Take another one.",
    "set_full": "You have planted all your trees of that kind. This one is the other player’s.",
    "not_in_forest": "That basket has left the forest. Put it back, and turn a tree.",
    "picture_visible": "That tree’s picture faces you already. Turn one that shows its back.",
    "not_yours_to_give": "The wolf does not take that one. Put it back, and touch your basket.",
    "not_your_turn": "It is the other player’s turn.",
    # The Crossing
    "card_used": "That card has been played already. Put it in the box.",
    "no_such_space": "The Movement board has no such space in this game. Pick another one.",
    "space_taken": "A card lies on that space already. Pick a free one.",
    "out_of_order": "Cards are turned up from the left. Put this one back for now.",
    "not_on_board": "That card is not one of those that lie face down. Put it back.",
    "card_needed": "Woodlight cannot see that card. Touch it to the stump.",
    "not_a_choice": "Pirouette cannot go that way. Pick another.",
    # The table
    "no_game": "No game is running. Touch a tree or a card to start one.",
    "stale": "Someone else moved first. Have another look, and try again.",
    "asleep": "The table is dozing. Press Go to wake it.",
    "not_a_piece": "That is not a piece of these games. Take it away.",
    "crowded": "There is more than one piece on the reader. Try them one at a time.",
    "nothing_to_choose": "There is nothing to choose just now.",
    "nothing_to_confirm": "Go has nothing to do just now. Play a piece.",
    "choose_first": "Pirouette is waiting for your choice. Put the card back, and press Go.",
    "not_open": "Put the card back, and press Go before you turn the cards up.",
    "lifted_early": "It is not that card’s turn yet. Put it back on its space.",
    "card_moved": "A card stays where it was laid. Put it back on its space.",
    "two_spaces": "That card lies across two spaces. Slide it onto one.",
    "lay_on_rail": "Five cards go on the Movement board first. Lay this one on a free space.",
}
