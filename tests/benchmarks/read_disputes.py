"""Print every dispute and update in some data sets, to be read: read_disputes.py [SET...]"""

import sys

from measures import points_of, records_of, unlabelled

if __name__ == "__main__":
    for name in sys.argv[1:] or ["wikinews_large", "neus"]:
        for topic in records_of(name):
            dates = {document["id"]: document.get("date", "") for document in topic["documents"]}
            for point in points_of(unlabelled(topic), "disputes", points=1000):
                print(name, topic["id"], *point["remarks"])
                for quote in point["quotes"]:
                    print(f"  {quote['label']}: {quote['text']} {dates[quote['documents'][0]]}")
