from tests.room.sitting import ANA, Sitting


def between_hands():
    return Sitting(chips=10).start().play_hand()


def test_between_hands_the_last_deal_ends_the_game_now():
    view = between_hands().act(ANA, "last_deal").view()
    assert (view["finished"], view["hand"]) == (True, 1)


def test_the_host_may_have_one_more_hand_and_a_restart_remembers_it():
    room = between_hands().act(ANA, "last_deal", one_more=True).restart()
    assert [room.view()[name] for name in ("finished", "last_deal", "one_more")] == [0, 0, 1]
    assert room.notices()[-1] == "one_more"
    view = room.act(ANA, "deal").view()
    assert [view[name] for name in ("finished", "last_deal", "one_more")] == [0, 1, 0]
    assert room.finish().view()["hand"] == 2


def test_asking_twice_for_one_more_gives_one_more():
    room = between_hands().act(ANA, "last_deal", one_more=True).act(ANA, "last_deal", one_more=True)
    assert room.notices().count("one_more") == 1
    assert room.finish().view()["hand"] == 2


def test_a_host_who_called_one_more_may_still_end_now():
    room = between_hands().act(ANA, "last_deal", one_more=True).act(ANA, "last_deal")
    assert (room.view()["finished"], room.view()["hand"]) == (True, 1)


def test_the_log_of_a_second_game_numbers_its_hands_as_the_table_does():
    view = between_hands().act(ANA, "last_deal").act(ANA, "rematch").view()
    heading = [event for event in view["events"] if event["kind"] == "hand"][-1]
    assert view["hand"] == 2
    assert heading["text"].startswith("Hand 2: ")
