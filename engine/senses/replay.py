"""Replaying the log's edits over the latest imported content, so that a repair is made once."""

from collections.abc import Iterable
from dataclasses import replace

from engine.lexicon.case_frame import CaseFrame, Example, digest
from engine.lexicon.edits import Repair
from engine.lexicon.log import Entry
from engine.senses.arrivals import Arrival
from engine.senses.counts import Selection, combined, distinct, divided, joined
from engine.senses.sense import Draft

HOME, EDITED, MERGED = range(3)
"""Whose claim to an id comes first."""


def born_key(edit: Entry) -> str:
    """The key of the sense that a split or an addition makes."""
    return edit.sense if edit.kind == Repair.ADD else digest(edit.id)


def born_content(edit: Entry) -> CaseFrame:
    data = edit.data
    return CaseFrame(data["id"], edit.verb, data["cases"], data["frequency"])


class Replay:
    def __init__(self, drafts: Iterable[Draft], parents: dict[str, str]) -> None:
        """``parents`` has, for the key that each split ever made, the key that it came from."""
        self.drafts = list(drafts)
        self._by_key = {key: draft for draft in self.drafts for key in draft.keys}
        self._parents = parents

    def apply(self, edit: Entry) -> None:
        draft, data = self._by_key.get(edit.sense), edit.data
        if edit.kind == Repair.ADD:
            self._claim(draft or self._new(born_content(edit), edit.sense), edit)
        if draft is None:
            return
        other = self._by_key.get(data.get("other", ""))
        match edit.kind:
            case Repair.SPLIT:
                self._split(draft, edit)
            case Repair.MOVE if other and other is not draft:
                other.forms.append(other.content)
                other.content = joined(other.content, self._take(draft, edit, other.keys[0]))
            case Repair.JOIN if other and other is not draft:
                self._join(draft, other, data["depth"])
            case Repair.RENAME:
                draft.name = data["predicate"], data["fixed"]
            case Repair.DROP:
                draft.drop(Selection.from_data(data))
            case Repair.RESTORE:
                draft.restore(Selection.from_data(data))

    def _new(self, content: CaseFrame, key: str, depth: int = -1) -> Draft:
        draft = self._by_key[key] = Draft(content, [key], depth)
        self.drafts.append(draft)
        return draft

    def _claim(self, draft: Draft, edit: Entry) -> None:
        draft.claims.append(((EDITED, edit.data["turn"], edit.id), edit.data["id"]))

    def _take(self, draft: Draft, edit: Entry, destination: str) -> CaseFrame:
        selection = Selection.from_data(edit.data)
        draft.content, leaving = divided(draft.content, selection)
        draft.departures.append((selection, destination))
        return leaving

    def _split(self, draft: Draft, edit: Entry) -> None:
        key, selection = born_key(edit), Selection.from_data(edit.data)
        earlier = [to for taken, to in draft.departures if taken.meets(selection)]
        leaving = self._take(draft, edit, key)
        if child := self._by_key.get(key):  # a later edition has it as a case frame of its own
            if child is not draft and child.depth <= draft.depth:
                overlapping = child.depth < draft.depth
                child.content = joined(child.content, leaving, overlapping=overlapping)
            elif child is draft:
                draft.content = joined(draft.content, leaving)
            else:
                examples = distinct([*child.content.examples, *leaving.examples])
                child.content = replace(child.content, examples=examples)
        elif leaving.cases or leaving.examples:
            child = self._new(leaving, key, draft.depth)
        elif earlier:  # somebody else made the same split
            child = self._by_key[key] = self._by_key[earlier[-1]]
            child.keys.append(key)
            return
        else:  # the latest edition has none of it, yet it may have a verdict
            child = self._new(born_content(edit), key)
        self._claim(child, edit)

    def _join(self, draft: Draft, other: Draft, depth_seen: int) -> None:
        # A later edition that renews one part alone may have the other part in it.
        overlapping = (
            draft.content.verb == other.content.verb
            and draft.depth != other.depth
            and max(draft.depth, other.depth) > depth_seen
        )
        draft.forms += [draft.content, other.content, *other.forms]
        draft.content = joined(draft.content, other.content, overlapping=overlapping)
        draft.depth = max(draft.depth, other.depth)
        draft.dropped = combined(draft.dropped, other.dropped)
        draft.misparsed |= other.misparsed
        draft.departures += other.departures
        draft.keys += other.keys
        self._by_key |= dict.fromkeys(other.keys, draft)
        self.drafts.remove(other)

    def attach(self, attachment: Arrival) -> None:
        """Add sentences that no sense has yet. They go where their fillers have gone."""
        held = {example.id for draft in self.drafts for example in draft.content.examples}
        held.update(id for draft in self.drafts for id in draft.misparsed)
        added: dict[Draft, list[Example]] = {}
        for member in attachment.members:
            key = member.continues
            while key not in self._by_key and key in self._parents:
                key = self._parents[key]
            for example in member.case_frame.examples if key in self._by_key else ():
                if example.id not in held:
                    held.add(example.id)
                    added.setdefault(self._follow(self._by_key[key], example), []).append(example)
        for draft, examples in added.items():
            draft.content = replace(draft.content, examples=(*draft.content.examples, *examples))

    def _follow(self, draft: Draft, example: Example) -> Draft:
        cases = draft.content.cases
        gone = (to for taken, to in draft.departures if taken.takes(example, cases))
        return self._by_key[next(gone, draft.keys[0])]
