"""Who may act at a table or a club: its devices, its keys, and those who ask or are cut off."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from viuda.languages import _
from viuda.room.model.limits import MOST_APPLICANTS, MOST_CUT_OFF
from viuda.room.model.people import Applicant, CutOff, Device, Holder, Key
from viuda.room.model.refusals import ConflictError, ForbiddenError, not_now
from viuda.room.model.secrets import hashed


@dataclass(frozen=True)
class Answer:
    """To one request to be let in, or to several at once."""

    request: Annotated[int | None, "not_now", ConflictError] = None
    requests: tuple[int, ...] | None = None

    def meant(self, together: Collection[int]) -> Sequence[int | None]:
        """Of several, one that has since been withdrawn or has got a rival is passed over."""
        if self.requests is None:
            return [self.request]
        if meant := [each for each in together if each in self.requests]:
            return meant
        raise not_now(_("Nobody is asking that any more."))


@dataclass(frozen=True)
class Access:
    """Both go by the hashes of their secrets. A `digest` is the hash of a token."""

    devices: Mapping[str, Holder] = field(default_factory=dict)
    keys: Mapping[str, Key] = field(default_factory=dict)

    def people_of(self, digest: str) -> tuple[int, ...]:
        device = self.devices.get(digest)
        return device.people if isinstance(device, Device) else ()

    def device_of(self, who: int) -> str:
        """The hash of the token that acts for them. Empty if none does."""
        for digest, holder in self.devices.items():
            if isinstance(holder, Device) and who in holder.people:
                return digest
        return ""

    def holding(self, digest: str, holder: Holder) -> Self:
        return replace(self, devices={**self.devices, digest: holder})

    def retiring(self, fates: Mapping[str, CutOff]) -> Self:
        """These devices go to the end, and those that were cut off longest are forgotten."""
        devices = {d: each for d, each in self.devices.items() if d not in fates} | dict(fates)
        for digest in [d for d, e in devices.items() if isinstance(e, CutOff)][:-MOST_CUT_OFF]:
            del devices[digest]
        return replace(self, devices=devices)

    def cutting_off(self, people: Collection[int], why: CutOff) -> Self:
        """No device or key acts for these people any more, and none may ask to.

        A device that they shared goes on acting for the others.
        """
        devices, fates = dict(self.devices), {}
        for digest, holder in self.devices.items():
            if isinstance(holder, Device):
                devices[digest] = Device(tuple(who for who in holder.people if who not in people))
        for digest, holder in devices.items():
            if holder == Device(()):
                fates[digest] = why
            elif isinstance(holder, Applicant) and (
                holder.person in people or devices.get(holder.onto or "") == Device(())
            ):
                fates[digest] = CutOff.TURNED_AWAY
        return replace(self, devices=devices).retiring(fates).without_keys(people)

    def without_keys(self, people: Collection[int]) -> Self:
        return replace(self, keys={d: k for d, k in self.keys.items() if k.person not in people})

    def granting(self, who: int, key: str, until: float) -> Self:
        """A person has one key at a time."""
        return replace(self, keys={**self.without_keys([who]).keys, hashed(key): Key(who, until)})

    def owner_of_key(self, key: str, now: float) -> int:
        found = self.keys.get(hashed(key))
        if found is None or found.until < now:
            raise ForbiddenError(
                "bad_key", _("This link has been used or has expired. Ask for a new one.")
            )
        return found.person

    @property
    def applicants(self) -> dict[str, Applicant]:
        return {d: each for d, each in self.devices.items() if isinstance(each, Applicant)}

    def applying(self, token: str, applicant: Applicant) -> Self:
        """Everybody may be asked for at once. Of too many more, the first are turned away."""
        access = self.holding(hashed(token), applicant)
        asking = sorted(access.applicants.items(), key=lambda each: each[1].request)
        latest = {each.person: digest for digest, each in asking if each.person}
        more = [digest for digest, each in asking if digest != latest.get(each.person)]
        return access.retiring(dict.fromkeys(more[:-MOST_APPLICANTS], CutOff.TURNED_AWAY))

    def together(self, known_as: Callable[[int], int], singly: Collection[int]) -> list[int]:
        """The requests that one answer may grant: each the only one for its person."""
        asking = [each for each in self.applicants.values() if each.person]
        asked_for = Counter(known_as(each.person) for each in asking)
        return [
            each.request
            for each in asking
            if asked_for[who := known_as(each.person)] == 1 and who not in singly and not each.onto
        ]

    def application(self, request: int | None) -> tuple[str, Applicant]:
        for digest, applicant in self.applicants.items():
            if applicant.request == request:
                return digest, applicant
        raise not_now(_("Nobody is asking that any more."))

    def turning_away(self, request: int | None) -> Self:
        return self.retiring({self.application(request)[0]: CutOff.TURNED_AWAY})

    def withdrawing(self, token: str) -> Self:
        """Or a person might yet be handed to a device that has stopped waiting."""
        applicant = self.applicants.get(hashed(token))
        return self.turning_away(applicant.request if applicant else None)
