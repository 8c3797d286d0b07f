"""Reddit, GitHub and Discourse."""

import json

import pytest

ISSUE = [
    "The oven timer stops after ten minutes.",
    "I see the timer stop on Windows after the laptop sleeps.",
    "The timer stops because `clock.tick()` ignores sleep.",
    "Version 2.1 fixes the timer, so upgrade with this command:",
    "The timer at our café now runs all night.",
]
BREAD = "My loaves come out like bricks."


def test_reddit_nests_replies_without_bots_and_removed_comments(samples, read, facts):
    topic = read(samples / "reddit.json")
    assert topic.query == f"Flat bread & no rise?\n\n{BREAD}"
    assert facts(topic, "id", "author", "votes", "role", "parent") == [
        ("c1", "rene", 25, None, None),
        ("c3", "ana", 4, "asker", "c1"),
        ("c4", "kim", -3, None, None),
    ]
    assert facts(topic, "date", "url")[0] == (
        "2024-03-01T10:00:00Z",
        "https://www.reddit.com/r/bread/comments/p1/flat/c1/",
    )
    assert topic.warnings == ()


def test_reddits_escaped_quote_is_no_sentence(samples, sentences):
    assert (
        sentences(samples / "reddit.json")[0] == "Bread stays flat when the yeast is old & tired."
    )


def test_reddit_warns_of_comments_that_were_not_loaded(sample_json, write, read):
    content = sample_json("reddit.json")
    content[1]["data"]["children"].append({"kind": "more", "data": {"count": 31, "id": "c9"}})
    assert "31 or more comments are missing" in read(write("a.json", content)).warnings[0]


def test_a_subreddits_front_page_is_refused(sample_json, write, refusal):
    listing = sample_json("reddit.json")[0]
    listing["data"]["children"] *= 2
    assert "not one thread" in refusal(write("a.json", listing))


def test_a_question_with_no_replies_is_summarized_itself(cli, sample_json, write):
    content = sample_json("reddit.json")
    content[1]["data"]["children"] = []
    result = cli("run", write("a.json", content))
    assert result.out == f"{BREAD}\n"
    assert "no replies" in result.err


@pytest.mark.parametrize("names", [["gh-issue.json"], ["rest-comments.json", "rest-issue.json"]])
def test_both_github_shapes_give_the_same_thread(samples, read, sentences, facts, names):
    paths = [samples / name for name in names]
    topic = read(*paths)
    assert (topic.id, topic.warnings) == ("acme/oven#7", ())
    assert topic.query == f"Timer stops early\n\n{ISSUE[0]}"
    assert facts(topic, "id", "author", "role") == [
        ("issue", "ana", "asker"),
        ("101", "kim", None),
        ("103", "rene", "maintainer"),
        ("104", "ana", "asker"),
    ]
    assert facts(topic, "votes", "date")[2] == (9, "2024-03-05T10:00:00Z")
    assert sentences(*paths) == ISSUE


def test_gh_needs_only_title_body_and_comments(sample_json, write, sentences):
    content = sample_json("gh-issue.json")
    content = {key: content[key] for key in ("title", "body", "comments")}
    assert sentences(write("a.json", content)) == ISSUE


def test_a_hidden_comment_is_left_out_and_a_closed_account_is_not(sample_json, write, read, facts):
    content = sample_json("gh-issue.json")
    content["comments"][0]["isMinimized"] = True
    content["comments"][2]["author"] = None
    assert facts(read(write("a.json", content)), "id", "author")[1:] == [
        ("103", None),
        ("104", "ana"),
    ]


def test_github_warns_of_missing_comments(samples, sample_json, write, read):
    comments = sample_json("rest-comments.json")
    issue = samples / "rest-issue.json"
    assert "0 of the thread's 4 comments" in read(issue).warnings[0]
    assert "3 of the thread's 4" in read(issue, write("a.json", comments[:3])).warnings[0]
    page = [comments[0] | {"id": n, "html_url": "", "url": ""} for n in range(30)]
    assert "--paginate" in read(write("a.json", page)).warnings[0]
    assert read(issue, write("a.json", [comments[:2], comments[2:]])).warnings == ()


def test_discourse_gives_likes_staff_and_the_solution(samples, read, facts):
    topic = read(samples / "discourse.json", options={"discourse.site": "https://forum.org/"})
    assert topic.query == f"Why is my bread flat?\n\n{BREAD}"
    assert facts(topic, "id", "votes", "accepted", "role", "parent", "url") == [
        ("2", 6, True, "maintainer", None, "https://forum.org/t/42/2"),
        ("4", 1, False, "asker", "2", "https://forum.org/t/42/4"),
    ]
    assert topic.warnings == ()


def test_discourses_quotes_and_link_previews_are_no_sentences(samples, sentences):
    assert sentences(samples / "discourse.json") == [
        "Bread stays flat when the yeast is old or damp.",
        "Fresh yeast from the café fixed my bread.",
    ]


def test_one_discourse_page_warns_and_all_pages_make_the_thread(samples, sample_json, write, read):
    content = sample_json("discourse.json")
    stream = content["post_stream"]
    first, second = (
        write(f"page{n}.json", content | {"post_stream": stream | {"posts": posts}})
        for n, posts in enumerate((stream["posts"][:2], stream["posts"][2:]))
    )
    assert "2 of the thread's 5 posts" in read(first).warnings[0]
    assert read(second, first) == read(samples / "discourse.json")


@pytest.mark.parametrize(
    "name", ["reddit.json", "gh-issue.json", "discourse.json", "stackexchange.json"]
)
def test_a_piped_thread_is_known_by_its_shape(cli, samples, name):
    piped = cli("run", "-", "--to", "json", stdin=(samples / name).read_bytes())
    assert piped.json == cli("run", samples / name, "--to", "json").json


@pytest.mark.parametrize("reader", ["reddit", "github", "discourse", "stackexchange"])
def test_another_shape_is_bad_input_and_no_crash(samples, refusal, reader):
    message = refusal(samples / "topic.json", "--from", reader)
    assert "is missing" in message or "not one thread" in message


def test_a_field_of_the_wrong_type_is_named(sample_json, write, refusal):
    content = sample_json("gh-issue.json")
    content["comments"][1]["body"] = ["text"]
    assert "comments[1].body must be a string" in refusal(write("a.json", content))


def test_the_reviews_of_a_pull_request_are_posts(samples, read, facts):
    topic = read(samples / "hard" / "pr.json")
    assert facts(topic, "author", "role") == [("a", "asker"), ("c", None), ("m", "maintainer")]


def test_a_pull_request_of_the_rest_api_is_joined_with_its_reviews(write, read, facts):
    api = "https://api.github.com/repos/o/r"
    pull = {
        "issue_url": f"{api}/issues/3",
        "title": "Cache",
        "body": "It adds a cache.",
        "head": {},
    }
    pull |= {"user": {"login": "a"}, "comments": 0, "review_comments": 2}
    post = {"pull_request_url": f"{api}/pulls/3", "body": "It is not safe.", "user": {"login": "m"}}
    reviews = [post | {"id": 7, "state": "COMMENTED"}, post | {"id": 9, "state": "PENDING"}]
    paths = [write("pull.json", pull), write("reviews.json", reviews)]
    assert "only 0 of the thread's 2 comments" in read(*paths).warnings[0]
    inline = write("inline.json", [post | {"id": 7}, post | {"id": 8, "in_reply_to_id": 7}])
    topic = read(*paths, inline)
    assert (topic.query, topic.warnings) == ("Cache\n\nIt adds a cache.", ())
    assert facts(topic, "id", "parent") == [
        *[("issue", None), ("review-7", None), ("7", None), ("8", "7")]
    ]


def test_bots_that_gh_does_not_mark_are_left_out(sample_json, write, read, facts):
    issue = sample_json("hard/bots.json")
    issue["comments"] += [
        {"author": {"login": login}, "body": body}
        for login, body in {
            "tidy": "This issue has been automatically marked as stale.",
            "helper": "<!-- This is an auto-generated comment -->\nThe build passed.",
            "jtalbot": "It fails for me too.",
            "ana": "> This issue has been automatically closed.\n\nIt is not fixed.",
        }.items()
    ]
    assert facts(read(write("a.json", issue)), "author") == [("a",), ("jtalbot",), ("ana",)]


def test_reddits_removed_comments_are_left_out_and_spoilers_are_prose(write, sentences):
    bodies = ["[ Removed by moderator ]", "&gt;!The butler did it.!&lt;", "Type `>!a!<` to hide."]
    things = [{"kind": "t3", "data": {"id": "p", "title": "Who?", "selftext": ""}}]
    things += [{"kind": "t1", "data": {"id": n, "body": body}} for n, body in enumerate(bodies)]
    path = write("a.json", {"kind": "Listing", "data": {"children": things}})
    assert sentences(path) == ["The butler did it.", "Type `>!a!<` to hide."]


def test_whole_numbers_may_be_written_with_a_point(samples, write, read):
    text = (samples / "discourse.json").read_text(encoding="utf-8")
    pointed = write("discourse.json", json.loads(text, parse_int=float))
    assert read(pointed) == read(samples / "discourse.json")


def issue_of(body, *logins):
    url = "https://github.com/oven/timer/issues/7#issuecomment-"
    comments = [
        {"author": {"login": login}, "body": "It fails.", "url": f"{url}{number}"}
        for number, login in enumerate(logins)
    ]
    return {"title": "t", "body": body, "author": {"login": "a"}, "comments": comments}


def test_a_login_that_ends_in_bot_is_a_person_unless_it_names_a_job_or_the_project(write, read):
    issue = issue_of("It stops.", "jthibot", "ovenbot", "mlabot", "timerreleasebot")
    assert [d.author for d in read(write("a.json", issue)).documents] == ["a", "jthibot", "mlabot"]


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("- [ ] It drops rows.\n- [x] I cannot save.", "[ ] It drops rows.\n\n[x] I cannot save."),
        ("### Release checklist\n- [ ] Fix the lid.", "Release checklist\n\n[ ] Fix the lid."),
        ("- [x] I have read the guide.\r\n- [ ] It is new.\r\n\r\nIt stops.", "It stops."),
        ("- [x] I still think that it belongs here\n\nIt stops.", "It stops."),
        ("## Type of change\n- [ ] New feature\n- [x] Bug fix", "Type of change"),
        ("~The timer is `a~b` broken.~ The ~~lid~~ fan stops.", "The fan stops."),
        ("It takes ~5 to ~9 s, or 1~2 or 3~4.", "It takes ~5 to ~9 s, or 1~2 or 3~4."),
        (r"See ~/a:~/b, `~c~` and \~d~.", "See ~/a:~/b, `~c~` and ~d~."),
    ],
)
def test_a_report_keeps_its_own_tasks_and_loses_forms_and_struck_text(write, read, body, text):
    assert read(write("a.json", issue_of(body))).documents[0].text == text
