// Package member is the subcommand that prepares the volume of a managed etcd's member, in its init container.
package member

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
)

// Command is the operator's first argument.
const Command = "prepare-etcd"

// ExitNoData is how the init container tells the operator that the member must be replaced.
const ExitNoData = 3

var errNoData = errors.New("the volume is empty, although this member has had data; " +
	"it waits for Hearth to replace it, since etcd must not forget what it has voted for")

// Settings say what a volume should hold.
type Settings struct {
	// Volume has etcd's data directory, which is called data.
	Volume string
	// Revision is where a new etcd starts. Every member must get the same one. Zero leaves it to etcd.
	Revision uint64
	// Established says that the cluster has formed, so that only a learner may start with no data.
	Established bool
	// Name is this member's. If Learner has the same one, it joins with the ID LearnerID.
	Name, Learner string
	LearnerID     uint64
}

// Args are the subcommand and its flags.
func (s Settings) Args() []string {
	return []string{
		Command, "--volume=" + s.Volume, fmt.Sprint("--revision=", s.Revision), fmt.Sprint("--established=", s.Established),
		"--name=" + s.Name, "--learner=" + s.Learner, fmt.Sprint("--learner-id=", s.LearnerID),
	}
}

// Main takes the flags, and returns the exit code.
func Main(args []string) int {
	var s Settings
	flags := flag.NewFlagSet(Command, flag.ContinueOnError)
	flags.StringVar(&s.Volume, "volume", "", "Where the member's volume is mounted.")
	flags.Uint64Var(&s.Revision, "revision", 0, "Revision at which an empty member starts.")
	flags.BoolVar(&s.Established, "established", false, "Fail on an empty volume, unless this member is the learner.")
	flags.StringVar(&s.Name, "name", "", "This member's name.")
	flags.StringVar(&s.Learner, "learner", "", "Name of the member that joins with no data.")
	flags.Uint64Var(&s.LearnerID, "learner-id", 0, "That member's new ID.")
	if flags.Parse(args) != nil || s.Volume == "" {
		return 2
	}
	err := s.Prepare()
	if err == nil {
		return 0
	}
	if fmt.Fprintln(os.Stderr, err); errors.Is(err, errNoData) {
		return ExitNoData
	}
	return 1
}

// Prepare may be interrupted and repeated. It takes a member's data away only once for each ID that it joins with.
func (s Settings) Prepare() error {
	data, joined := filepath.Join(s.Volume, "data"), filepath.Join(s.Volume, "joined", strconv.FormatUint(s.LearnerID, 16))
	isLearner := s.LearnerID != 0 && s.Learner == s.Name
	if isLearner && !exists(joined) {
		// The operator has removed the old member from a healthy quorum, so nothing can use its data again.
		if err := errors.Join(os.RemoveAll(data), seed(data, s.Revision)); err != nil {
			return err
		}
		return os.MkdirAll(joined, 0o700)
	}
	switch {
	case exists(filepath.Join(data, "member", "wal")):
		return nil
	case s.Established && !isLearner:
		return errNoData
	}
	return seed(data, s.Revision)
}

// exists takes a path that it cannot read for one that is there, so that no such failure leads to an erasure.
func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, os.ErrNotExist)
}
