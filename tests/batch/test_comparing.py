import numpy as np
import pytest
from scipy import stats

import ksharkpy as ks
from ksharkpy.batch import compare
from tests.batch.test_summaries import write_runs
from tests.support import DATA
from tests.writer.story import US


def sides(tmp_path, base, new):
    return write_runs(tmp_path / "base", base), write_runs(tmp_path / "new", new)


@pytest.mark.parametrize("confidence", [0.95, 0.8])
def test_the_interval_is_students_for_the_logarithms_of_the_runs(tmp_path, confidence):
    before, after = [100, 110, 120], [150, 170, 190, 170]
    runs = ([[1, top, 2] * 20 for top in side] for side in (before, after))
    found = compare(*sides(tmp_path, *runs), statistic="max", confidence=confidence)
    [row] = found.frame.to_dict("records")
    assert (row["comm"], row["base"], row["new"], row["change"]) == ("worker", 110e3, 170e3, 60e3)
    test = stats.ttest_ind(np.log(after), np.log(before))
    rises = np.expm1(test.confidence_interval(confidence))
    np.testing.assert_allclose([row["change_low"], row["change_high"]], rises * 110 * US)
    np.testing.assert_allclose([row["percent"], row["percent_low"]], [60 / 1.1, 100 * rises[0]])
    np.testing.assert_allclose(row["ratio"], stats.gmean(after) / stats.gmean(before))
    np.testing.assert_allclose(row["p_value"], test.pvalue / 2)
    assert [len(found.regressions(above)) for above in (10, 55)] == [1, 0]


def test_many_samples_do_not_hide_the_noise_between_runs(tmp_path):
    found = compare(*sides(tmp_path, [[100] * 50, [200] * 50], [[130] * 50, [240] * 50]))
    assert found.frame["percent"][0] > 20
    assert len(found.regressions(10)) == 0


def test_one_run_a_side_has_no_interval(tmp_path):
    found = compare(*sides(tmp_path, [[100]], [[150], [151]]))
    assert found.frame["change_low"].isna().all()
    assert "no confidence interval" in repr(found)
    assert (len(found.regressions(10)), found.judge(10).status) == (0, 3)


def test_equal_runs_and_zeros(tmp_path):
    found = compare(*sides(tmp_path, [[0], [0]], [[0], [0]]))
    rises = found.frame[["percent", "percent_low", "percent_high"]]
    np.testing.assert_allclose(rises, [[0, 0, 0]], atol=0.001)
    assert len(compare(*sides(tmp_path, [[0], [0]], [[5], [5]])).regressions(1000)) == 1


def test_a_run_without_a_group_has_none_of_its_time(tmp_path):
    base, new = sides(tmp_path, [[10], [30]], [[40], [60]])
    new += write_runs(tmp_path / "more", [[7]], name=b"other")
    frame = compare(base, new, statistic="total").frame.set_index("comm")
    np.testing.assert_allclose(frame.loc["worker", "new"], (40 + 60 + 0) / 3 * US)
    frame = compare(base, new, statistic="max").frame.set_index("comm")
    assert frame.loc["worker", "new"] == 50 * US
    assert frame.loc["other", ["base_runs", "new_runs"]].tolist() == [0, 1]
    with pytest.raises(ks.Error, match="no group has samples on both sides"):
        compare(base, new[-1], select={"pids": "worker"}).regressions(10)


@pytest.mark.parametrize("analysis", ["wakeup_latency", "task_states", "runqueue_depth"])
def test_runs_that_were_measured_differently_are_refused(tmp_path, analysis):
    base, new = (
        write_runs(tmp_path / "a", [[1]]),
        write_runs(tmp_path / "b", [[1]], event="sched_wakeup"),
    )
    with pytest.raises(ks.Error, match=r"measured differently.*a/0.dat.*waking.*b/0.dat.*wakeup"):
        compare(base, new, analysis)


def test_exclusions_and_bad_files_are_shown(tmp_path):
    lossy = DATA / "lost-live.dat"
    found = compare([ks.sample(), tmp_path / "gone"], lossy)
    lost = ks.analysis.wakeup_latency(ks.open(lossy)).excluded["lost"]
    assert found.excluded["new"]["lost"] == lost > 0
    for text in (repr(found), found._repr_html_()):
        assert f"excluded: {lost} lost" in text
        assert "gone: No such file" in text
    with pytest.raises(ks.Error, match="no base run could be read"):
        compare(tmp_path / "gone", lossy)
