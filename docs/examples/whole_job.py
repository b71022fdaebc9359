"""From a Japanese corpus to a labelled one, in the folder that holds corpus.txt."""

from framelink_gui import api

api.create_project("verbs.framelink", api.induce("corpus.txt", "ja"), "ja")

# Take 縁を切る out of the sense that it is mixed into, and give it its own name.
with api.open_project("verbs.framelink") as project:
    mixed = next(s for s in project.senses() if "縁" in s.case_frame.cases.get("wo", ()))
split = {"action": "split", "case_frame": mixed.case_frame.id, "case": "wo", "fillers": ["縁"]}
[idiom] = api.edit("verbs.framelink", [split], "me")
api.edit(
    "verbs.framelink", [{"action": "rename", "case_frame": idiom, "predicate": "縁を切る"}], "me"
)

approval = api.Decision(idiom, api.Verdict.APPROVED, "Forming_relationships", {"ga": "Partner_1"})
api.decide("verbs.framelink", [approval], "me")

with api.open_project("verbs.framelink") as project:
    for link in project.links():
        for use in project.sentences(link.case_frame.id):
            words = {fe: use.example.text[start:end] for fe, (start, end) in use.labels.spans}
            print(use.predicate, use.frame, words)

api.export("verbs.framelink", "lexicon.html")
api.annotate("verbs.framelink", "corpus.txt", "labelled.jsonl")
