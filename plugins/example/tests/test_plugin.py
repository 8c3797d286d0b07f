import sumfw
import sumfw.testing

# The words' probabilities: cat 3/7, purr 2/7, dog 1/7 and bark 1/7.
PETS = ["Cats purr.", "The cat and the cats purr.", "Dogs bark."]


def scores(estimator):
    return [score for _, score in sumfw.summarize(PETS, estimator=estimator).candidates]


def test_the_package_keeps_the_contracts():
    sumfw.testing.check("sumfw-example")


def test_without_the_update_the_most_frequent_word_keeps_winning():
    assert scores("sumbasic(power=1)") == [1 / 2, 1, 1 / 3]


def test_used_words_give_way_to_new_ones():
    # After the first pick, cat has (3/7)^3, which is less than dog's 1/7.
    assert scores("sumbasic(power=3)") == [1 / 3, 1, 1 / 2]


def test_sentences_past_the_last_pick_score_nothing():
    assert scores("sumbasic(picks=1)") == [0, 1, 0]


def test_every_document_is_heard_before_one_is_heard_again():
    reviews = [
        "The kettle boils water in a minute. Its lid opens with one hand. The cord is too short.",
        "Our handle came loose after a month. The shop sent a new one.",
    ]
    summary = sumfw.summarize(reviews, sentences=3, estimator="lead", selector="round-robin")
    assert [sentence.spans[0].document for sentence in summary.sentences] == ["d1", "d1", "d2"]


def test_the_writer_numbers_the_lines_and_names_their_sources():
    assert sumfw.summarize(PETS[2:]).render("numbered(start=7)") == "7. Dogs bark. (d1)\n"
