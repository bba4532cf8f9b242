"""The server's own browser tests that need only one device, run against the pocket.

One phone serves them all, since Python takes seconds to start.
"""

import pytest

from tests.browser import (
    test_board_ending,
    test_judge_page,
    test_real_cards_page,
    test_table_house_rules,
    test_table_sharing,
    test_typed_input,
)
from tests.browser.pocket.phone import FileHost, Phone
from tests.browser.screens import PHONE

TESTS = [
    test_judge_page.test_the_verdict_follows_the_centre_the_aim_and_the_deck,
    test_judge_page.test_a_card_is_laid_once_and_every_slip_can_be_undone,
    test_judge_page.test_nine_hands_are_the_most_and_all_who_tie_lose,
    test_judge_page.test_jokers_and_a_high_ace_are_judged_and_outlast_the_back_button,
    test_judge_page.test_hands_can_be_entered_by_keyboard,
    test_real_cards_page.test_the_judge_knows_the_wild_cards_and_its_verdict_is_entered_with_one_tap,
    test_real_cards_page.test_real_chips_are_bought_and_counted_in_the_tables_currency,
    test_real_cards_page.test_stud_counts_that_do_not_add_up_are_refused_with_the_difference,
    test_table_house_rules.test_a_bad_amount_is_named_and_the_usual_rules_can_be_had_back,
    test_table_house_rules.test_a_family_answers_in_its_own_words_and_its_next_table_remembers,
    test_table_sharing.test_stud_offers_no_choice_ahead_that_the_curtain_would_lose,
    test_typed_input.test_names_pasted_into_a_shared_phone_are_a_player_each,
    test_typed_input.test_a_bet_of_half_a_yen_is_offered_as_whole_yen,
    test_board_ending.test_the_end_outlasts_the_hosts_return_to_the_lobby,
]
globals().update({test.__name__: test for test in TESTS})

pytestmark = pytest.mark.platforms


@pytest.fixture(scope="module")
def phone(launch, built, tmp_path_factory):
    with FileHost(built) as host, Phone(launch, tmp_path_factory.mktemp("phone"), host) as phone:
        phone.start()
        phone.wait_until_stored()
        host.online = False
        yield phone


@pytest.fixture
def server(phone):
    return phone.server


@pytest.fixture
def visit(phone):
    def visit(path="/", size=PHONE, color_scheme="light"):
        phone.page.emulate_media(color_scheme=color_scheme)
        phone.page.set_viewport_size(size)
        phone.page.goto(path)
        return phone.page

    yield visit
    phone.page.goto("/healthz")
    phone.page.evaluate("() => { localStorage.clear(); sessionStorage.clear(); }")
    phone.context.clear_cookies()
    faults, phone.faults = phone.faults, []
    assert not faults
