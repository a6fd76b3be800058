// Package schedule decides when a tenant's next backup is due, and which archives have had their day.
package schedule

import (
	"hash/fnv"
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // The operator's image has no zone files.

	"github.com/robfig/cron/v3"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
)

// What holds where neither the tenant nor its BackupStore says.
const (
	DefaultSchedule = "0 */6 * * *"
	DefaultKeep     = 28
)

// maxDelay bounds how far a fleet is spread behind each scheduled time, and then how long a backup may take.
const maxDelay = 30 * time.Minute

// Schedule is a cron expression in a time zone.
type Schedule struct{ times cron.Schedule }

// sunday finds the 7 that crontabs take for it, and the parser does not.
var sunday = regexp.MustCompile(`(^|,)(\d-)?7(,|$)`)

// Parse takes five fields or a name such as @daily, after an optional time zone.
func Parse(text string) (Schedule, error) {
	refuse := func(cause string) (Schedule, error) {
		return Schedule{}, resources.Problemf(v1alpha1.ScheduleRefusedReason, "the schedule %q is refused: %s", text, cause)
	}
	fields, zone := strings.Fields(text), "UTC"
	if len(fields) > 0 {
		key, name, isZone := strings.Cut(fields[0], "=")
		if isZone && strings.TrimPrefix(strings.ToUpper(key), "CRON_") == "TZ" {
			fields, zone = fields[1:], name
		}
	}
	if len(fields) == 5 {
		fields[4] = sunday.ReplaceAllStringFunc(fields[4], func(item string) string {
			return strings.NewReplacer("7-7", "0", "-7", "-6,0", "7", "0").Replace(item)
		})
	} else if len(fields) != 1 || !strings.HasPrefix(fields[0], "@") {
		return refuse("it needs five fields: minute, hour, day of the month, month and day of the week")
	}
	// The parser panics on a zone with nothing after it, so it always gets both.
	times, err := cron.ParseStandard("CRON_TZ=" + zone + " " + strings.ToLower(strings.Join(fields, " ")))
	if err != nil {
		return refuse(err.Error())
	} else if times.Next(time.Unix(0, 0)).IsZero() {
		return refuse("that day never comes")
	}
	return Schedule{times}, nil
}

// After says when the backup that follows one taken at last is due, and from when it is overdue. Each storage ID has
// its own delay, so that a fleet does not start at once.
func (s Schedule) After(last time.Time, storageID string) (due, overdue time.Time) {
	slot := s.times.Next(last)
	interval := s.times.Next(slot).Sub(slot)
	digest := fnv.New32a()
	_, _ = digest.Write([]byte(storageID))
	delay := time.Duration(digest.Sum32()) * time.Second % max(min(interval/2, maxDelay), time.Second)
	return slot.Add(delay), slot.Add(delay + max(min(interval, maxDelay), time.Minute))
}
