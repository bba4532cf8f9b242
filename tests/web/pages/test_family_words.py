import json
import re

from tests.clubs import found
from viuda.languages.catalogue import read_catalogue
from viuda.web.pages.family_words import FOR_A_FAMILY


def test_each_of_a_familys_messages_takes_the_place_of_one_that_exists():
    catalogue = read_catalogue("ca")
    assert [each for each in FOR_A_FAMILY if each not in catalogue] == []


def test_a_family_is_not_addressed_as_members_of_a_society(server):
    ana = found(server, family=True)

    def members_in_spanish():
        page = server.http.get(f"/c/{ana.club}?lang=es").text
        before, catalogue, after = re.split(r'id="catalogue">(.*?)</script>', page)
        # The script counts a family as people.
        messages = json.loads(catalogue)["messages"] | {"{n} member": []}
        return re.findall(r".{0,40}\b[Ss]ocios?\b", before + after + str(list(messages.values())))

    assert members_in_spanish() == []
    ana.act("set_club", family=False)
    assert members_in_spanish()
