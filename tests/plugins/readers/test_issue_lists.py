"""Lists of issues, invented in the layouts of `gh issue list --json` and the REST API."""

import pytest

import sumfw

FORM = """### Before you start

Please search the existing issues before you file a new one.

### Version

We run release {n} on a laptop with Debian.

### What happened?

{problem}

```
fn main() {{}}
```
"""
REPORTS = [
    ("Crash on startup", "The app crashes as soon as it starts."),
    ("App crashes when I open a file", "It crashes each time that I open a file."),
    ("Crashes after the update", "Since the last update the app keeps crashing."),
    ("Search is very slow", "A search takes more than a minute."),
    ("Slow search in large folders", "Searching a large folder is far too slow."),
    ("Search takes forever", "The search is slow and takes ages."),
]
TEXTS = ["\n\n".join(report) for report in REPORTS]
API = "https://api.github.com/repos/o/r"


def gh(*fields):
    rows = [
        {
            "author": {"is_bot": False, "login": f"user{n}", "name": ""},
            "body": FORM.format(n=n, problem=problem),
            "comments": [{"author": {"login": "lee"}, "body": "Thanks, I can see it too."}],
            "createdAt": f"2024-05-0{n}T10:00:00Z",
            "labels": [{"name": "crash" if n < 4 else "speed", "color": "d73a4a"}],
            "number": n,
            "state": "OPEN" if n % 2 else "CLOSED",
            "title": title,
            "url": f"https://github.com/o/r/issues/{n}",
        }
        for n, (title, problem) in enumerate(REPORTS, 1)
    ]
    return [{key: row[key] for key in fields or row} for row in rows]


def rest():
    return [
        {key: row[key] for key in ("body", "labels", "number", "title")}
        | {"user": row["author"], "created_at": row["createdAt"], "state": row["state"].lower()}
        | {"url": f"{API}/issues/{row['number']}", "html_url": row["url"]}
        | {"repository_url": API, "comments": 2}
        for row in gh()
    ]


def searched(items):
    return {"total_count": len(items), "incomplete_results": False, "items": items}


@pytest.mark.parametrize(
    "content",
    [gh(), rest(), [rest()[:4], rest()[3:]], searched(rest()), [searched(rest())]],
    ids=["gh", "rest", "pages that overlap", "search", "pages of a search"],
)
def test_each_layout_gives_titles_and_problems_with_their_fields(write, read, content):
    topic = read(write("issues.json", content), options={"github.as_list": True})
    assert (topic.kind, topic.warnings) == ("texts", ())
    assert [document.text for document in topic.documents] == TEXTS
    first = topic.documents[0]
    assert (first.id, first.author, first.date[:10]) == ("#1", "user1", "2024-05-01")
    assert (first.extra["state"], list(first.extra["labels"])) == ("open", ["crash"])


@pytest.mark.parametrize("fields", [("title", "body"), ("number", "title", "body", "labels")])
def test_a_list_without_comments_is_always_one_topic(write, read, fields):
    assert [d.text for d in read(write("issues.json", gh(*fields))).documents] == TEXTS


def test_reviews_with_a_title_and_a_body_are_still_a_table(write, read):
    rows = [{"title": title, "body": f"{text} It is a shame."} for title, text in REPORTS]
    assert read(write("reviews.json", rows)).column == "body"


def test_a_brief_counts_the_recurring_problems_and_cites_the_issues(cli, write):
    path = write("issues.json", gh())
    themes, *_ = cli("brief", path, "--to", "json").json["sections"]
    counted = {frozenset(point["documents"]) for point in themes["points"]}
    assert counted >= {frozenset({"#1", "#2", "#3"}), frozenset({"#4", "#5", "#6"})}
    assert "[#" in cli("brief", path).out
    assert cli("brief", path, "--where", "labels=speed", "--to", "json").json["count"] == 3


def test_each_issue_is_still_a_thread_in_a_batch_and_by_name(cli, write):
    path = write("issues.json", gh())
    assert [topic.id for topic in sumfw.read(path)] == [f"o/r#{n}" for n in range(1, 7)]
    assert len(cli("batch", path, "--jobs", 1).out.splitlines()) == 6
    assert cli("run", path, "--topic", "o/r#2", "--to", "json").json["id"] == "o/r#2"


def test_pull_requests_are_left_out_and_pages_are_joined(cli, write):
    pull = rest()[0] | {"number": 9, "title": "Fix the crash", "pull_request": {"url": API}}
    pages = write("1.json", [*rest()[:3], pull]), write("2.json", rest()[3:])
    found = cli("brief", *pages, "--to", "json").json
    assert (found["count"], found["warnings"]) == (6, ["1.json: 1 pull request left out"])


def test_a_forms_labels_and_an_empty_body_leave_the_writers_words(write, read):
    form = (
        "I expected to see this happen: that case {0} would compile.\n\nInstead, this happened: {1}"
    )
    rows = [
        {"number": n, "title": title, "body": form.format(n, problem)}
        for n, (title, problem) in enumerate(REPORTS)
    ]
    topic = read(write("issues.json", [*rows, {"number": 7, "title": "No icon", "body": None}]))
    assert [document.text for document in topic.documents] == [*TEXTS, "No icon"]


def test_an_issue_is_joined_with_its_comments_whatever_their_address(write, read):
    issue = rest()[0] | {"url": "https://example.org/7", "html_url": None, "comments": 1}
    comment = {"issue_url": "https://example.org/7", "body": "It crashes here too."}
    assert len(read(write("issue.json", [issue, comment])).documents) == 2
