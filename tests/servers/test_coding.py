"""Codes, checks and segments give over HTTP and MCP what they give in Python."""

import json

import sumfw
from coding import CODES, HEADER, records, save, survey
from serving import connected

ROWS, TRUTH = survey(50)
DOCUMENTS = [
    {"id": name, "text": row[3], "country": row[1]} for name, row in zip(TRUTH, ROWS, strict=True)
]


def test_http_gives_the_librarys_estimates_segments_and_rows(server):
    drawn = sumfw.brief(DOCUMENTS, codes=CODES).to_check(30)
    asked = {"documents": DOCUMENTS, "codes": CODES, "by": "country"}
    asked["checked"] = {name: TRUTH[name] for name in drawn}
    brief = sumfw.brief(**asked, save_codes=True)
    assert brief.sections[0].points[0].estimate and brief.sections[0].points[0].segments
    reply = server.post("brief", **asked, save_codes=True, to_check=5).json
    assert reply == brief.to_dict() | {"to_check": brief.to_check(5)}
    for to in ("rows", "codes"):
        assert server.post("brief", **asked, to=to).text == brief.render(to)


def test_mcp_reads_codes_and_checks_from_files_under_its_root_alone(tmp_path):
    (root := tmp_path / "root").mkdir()
    (topic,) = sumfw.read(save(ROWS, root / "survey.csv", HEADER))
    rows = records(sumfw.brief(topic, codes=CODES).render("rows"))
    marked = [(row | {"checked": "x" * (int(row["check order"]) <= 30)}).values() for row in rows]
    for folder in (root, tmp_path):
        save([[name] for name in CODES], folder / "codes.csv", ["name"])
        save(marked, folder / "checked.csv", list(rows[0]))
    brief = sumfw.brief(topic, codes=root / "codes.csv", checked=root / "checked.csv")
    assert brief.sections[0].points[0].estimate
    asked = {"files": ["survey.csv"], "codes_file": "codes.csv", "checked_file": "checked.csv"}
    with connected("--root", root) as agent:
        reply = json.loads(agent.reply("brief", **asked, to="json"))
        assert reply["sections"] == brief.to_dict()["sections"]
        for name in ("codes", "checked"):
            (root / f"{name}-link.csv").symlink_to(tmp_path / f"{name}.csv")
            for file in (f"../{name}.csv", str(tmp_path / f"{name}.csv"), f"{name}-link.csv"):
                assert "root" in agent.refusal("brief", **asked | {f"{name}_file": file})
