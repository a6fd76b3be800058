package schedule

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"hearth.dev/hearth/api/v1alpha1"
)

// thursday is a little after noon.
var thursday = time.Date(2027, time.July, 1, 12, 1, 0, 0, time.UTC)

func TestSchedulesAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"0 */6 * * *": "Thu 18:00", " 0\t3  * * * \r\n": "Fri 03:00", "@DAILY": "Fri 00:00", "0 0 * * SAT": "Sat 00:00",
		"0 0 * * 7": "Sun 00:00", "0 0 * * 1,7": "Sun 00:00", "0 0 * * 6-7": "Sat 00:00", "0 0 * * 7-7": "Sun 00:00",
		"CRON_TZ=Europe/Berlin 0 3 * * *": "Fri 01:00", "tz=Asia/Tokyo @daily": "Thu 15:00",

		"": "five fields", "TZ=0": "five fields", "@every 1s": "five fields", "0 0 0 * * *": "five fields",
		"TZ=Mars/Olympus @daily": "bad location", "0 0 30 feb *": "never comes", "0 0 * * 8": "above maximum",
	} {
		var got string
		if s, err := Parse(text); err != nil {
			got = err.Error()
		} else {
			got = s.times.Next(thursday).UTC().Format("Mon 15:04")
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestWhateverParsesComesDueLater(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	pieces := []string{"*", "*", "?", "0", "1", "2", "2", "7", "29", "-", ",", "/", "@", "TZ=", "CRON_TZ=UTC", "mon"}
	parsed := 0
	for range 50_000 {
		var text string
		for range 4 + dice.IntN(3) {
			for range 1 + dice.IntN(4)/3*2 {
				text += pieces[dice.IntN(len(pieces))]
			}
			text += " "
		}
		if s, err := Parse(text); err == nil {
			if parsed++; !isOrdered(s.After(thursday, text)) {
				t.Fatalf("%q is due at once, or overdue before that", text)
			}
		}
	}
	if parsed < 50 {
		t.Errorf("only %d schedules parse, which shows little", parsed)
	}
}

func isOrdered(due, overdue time.Time) bool { return due.After(thursday) && overdue.After(due) }

func TestAFleetIsSpreadAndMissesNoTurn(t *testing.T) {
	for text, latest := range map[string]time.Duration{"@daily": 30 * time.Minute, "*/10 * * * *": 5 * time.Minute} {
		s, _ := Parse(text)
		slot, minutes := s.times.Next(thursday), sets.New[int]()
		for i := range 300 {
			due, _ := s.After(thursday, fmt.Sprint("t", i))
			next, _ := s.After(due, fmt.Sprint("t", i))
			if delay := due.Sub(slot); delay < 0 || delay >= latest || next.Sub(due) != s.times.Next(slot).Sub(slot) {
				t.Fatalf("%s: due at %s and then at %s", text, due, next)
			}
			minutes.Insert(due.Minute())
		}
		if minutes.Len() < int(latest.Minutes())-1 {
			t.Errorf("%s: the fleet starts within %d minutes", text, minutes.Len())
		}
	}
}

func TestRetentionTakesOnlyOwnVerifiedScheduledBackups(t *testing.T) {
	var all []v1alpha1.TenantBackup
	for age, name := range []string{
		"unreadable", "manual", "first", "first-copy", "adopted", "second", "named", "other-data", "old-manual", "third",
		"fourth", "named-copy",
	} {
		b := v1alpha1.TenantBackup{ObjectMeta: metav1.ObjectMeta{Name: name}}
		b.Status.State, b.Status.Archive = v1alpha1.BackupVerified, &v1alpha1.ArchiveStatus{
			StorageID: "t", TakenAt: metav1.NewTime(thursday.Add(-time.Duration(age) * time.Hour)), Adopted: name == "adopted",
			URL: strings.TrimSuffix(name, "-copy"),
		}
		if !strings.Contains(name, "manual") {
			b.Labels = map[string]string{v1alpha1.ScheduledLabel: "true"}
		}
		switch name {
		case "unreadable":
			b.Status.State = v1alpha1.BackupUnreadable
		case "other-data":
			b.Status.Archive.StorageID = "other"
		}
		all = append(all, b)
	}
	slices.Reverse(all)
	for keep, want := range map[int32]string{0: "second third fourth", 2: "third fourth", 4: "fourth", 5: ""} {
		var names []string
		for _, b := range Expired(Verified(all, "t"), keep, sets.New("named")) {
			names = append(names, b.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("keeping %d deletes %q, want %q", keep, got, want)
		}
	}
}
