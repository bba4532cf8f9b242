"""What a club's page says in place of its usual messages, if the club is a family."""

from viuda.languages import pgettext

FOR_A_FAMILY = {
    "For all members to read": pgettext("family", "For everybody to read"),
    "QR code that opens the club": pgettext("family", "QR code that opens the family’s page"),
    "Are you in the club already, as {name}?": pgettext(
        "family", "Are you here already, as {name}?"
    ),
    "This club is closed": pgettext("family", "This page is closed"),
    "You are no longer a member": pgettext("family", "You are no longer on the list"),
    (
        "Ask an organiser to open the club’s page and say that you are {name}. This page goes"
        " on by itself."
    ): pgettext(
        "family",
        "Ask an organiser to open the family’s page and say that you are {name}. This page "
        "goes on by itself.",
    ),
    "This device will be in the club as {name}. The link works once.": pgettext(
        "family", "This device will be here as {name}. The link works once."
    ),
    "For the night of {date}. Every member sees it, with your name.": pgettext(
        "family", "For the night of {date}. Everybody sees it, with your name."
    ),
    "Games before the club": pgettext("family", "Earlier games"),
    "former member": pgettext("family", "no longer plays"),
    "Add a member": pgettext("family", "Add somebody"),
    (
        "Scan this with your other device, or open the link there. This one then leaves the club."
    ): pgettext(
        "family",
        "Scan this with your other device, or open the link there. It then takes this one’s place.",
    ),
    (
        "Your results stay in the ledger, but you no longer see it. You lose any seat at the "
        "club’s tables."
    ): pgettext(
        "family",
        "Your results stay in the ledger, but you no longer see it. You lose any seat at the "
        "tables.",
    ),
    "Leave the club?": pgettext("family", "Leave the list?"),
    "Leave the club": pgettext("family", "Leave the list"),
    "Make {name} a member?": pgettext("family", "Put {name} on the family’s list?"),
    "Make a member": pgettext("family", "Put on the family’s list"),
    "Make {name} an organiser?": pgettext("family", "Make {name} an organiser?"),
    "Make {name} an ordinary member?": pgettext("family", "Shall {name} stop organising?"),
    "Make an ordinary member": pgettext("family", "No longer an organiser"),
    (
        "They lose their place in the club and at its tables. Their results stay in the "
        "ledger. The invitation is replaced, so they cannot join again by it."
    ): pgettext(
        "family",
        "They lose their place on the list and at the tables. Their results stay in the "
        "ledger. The invitation is replaced, so they cannot join again by it.",
    ),
    "A night lasts until six in the morning, in the club’s time zone.": pgettext(
        "family", "A night lasts until six in the morning, in this time zone."
    ),
    (
        "Its members, seasons and ledger are erased for everyone, for good. Unpaid debts go "
        "with them, so settle up first. Its tables go on by themselves."
    ): pgettext(
        "family",
        "Its names, seasons and ledger are erased for everyone, for good. Unpaid debts go "
        "with them, so settle up first. Its tables go on by themselves.",
    ),
    "Delete the club?": pgettext("family", "Delete the family’s page?"),
    "Delete the club": pgettext("family", "Delete the family’s page"),
    "Bring a table into the club": pgettext("family", "Bring in a table"),
    "The club’s name": pgettext("family", "The family’s name"),
    "Becomes a new member": pgettext("family", "Is new on the list"),
    "Is the member {name}": pgettext("family", "Is {name}"),
    (
        "Say who is who. A member’s own device takes over their place at the table. This "
        "cannot be undone."
    ): pgettext(
        "family",
        "Say who is who. Each person’s own device takes over their place at the table. This "
        "cannot be undone.",
    ),
    "The table is now the club’s, and its games are in the ledger.": pgettext(
        "family", "The table is now the family’s, and its games are in the ledger."
    ),
    "Join the club. All you need is a name.": pgettext(
        "family", "Play with the family. All you need is a name."
    ),
    "Parts of the club": pgettext("family", "Parts of the page"),
    "Members": pgettext("family", "Family"),
    (
        "They join once, by name. After that, a seat at any of the club’s tables is one tap away."
    ): pgettext(
        "family", "They join once, by name. After that, a seat at any table is one tap away."
    ),
    "Guests and former members": pgettext("family", "Guests, and those who no longer play"),
    (
        "The table starts with the club’s house rules. In its lobby you can change them, and "
        "add guests and bots."
    ): pgettext(
        "family",
        "The table starts with the family’s house rules. In its lobby you can change them, "
        "and add guests and bots.",
    ),
    "Whoever opens this can join the club, and see its ledger.": pgettext(
        "family", "Whoever opens this can play with the family, and see its ledger."
    ),
    "The club’s invitation": pgettext("family", "The family’s invitation"),
    (
        "Its games enter the club’s ledger under their own dates. Only tables that you host "
        "in this browser are listed."
    ): pgettext(
        "family",
        "Its games enter the ledger under their own dates. Only tables that you host in this "
        "browser are listed.",
    ),
    (
        "It works once, and whoever opens it gets this place in the club. Show it to nobody else."
    ): pgettext(
        "family", "It works once, and whoever opens it gets this place. Show it to nobody else."
    ),
    "Join the club": pgettext("family", "Play with the family"),
    "A member already, on another phone? Type the same name as before.": pgettext(
        "family", "Here already, on another phone? Type the same name as before."
    ),
}
