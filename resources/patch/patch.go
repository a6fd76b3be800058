// Package patch applies users' patches the way kubeadm does, and refuses results with unknown fields.
package patch

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	strictjson "sigs.k8s.io/json"
	"sigs.k8s.io/yaml"

	"hearth.dev/hearth/api/v1alpha1"
	"hearth.dev/hearth/resources"
)

// maxCopied stops a JSON patch that doubles its target with every operation.
const maxCopied = 1 << 20

// Apply returns the document with the patch applied. Schema is the published type that it must still fit.
func Apply[Schema any](document []byte, patch v1alpha1.Patch) (patched []byte, err error) {
	defer func() {
		// Strategic merge compares merge keys of any type, and panics on those that are maps or lists.
		if recover() != nil {
			err = Refuse(patch, errors.New("a list item has a name or key that is not a plain value"))
		}
	}()
	parts := utilyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(strings.TrimPrefix(patch.Patch, "\ufeff"))))
	for {
		part, err := parts.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		if err == nil {
			document, err = applyPart[Schema](document, patch.Type, part)
		}
		if err != nil {
			return nil, Refuse(patch, err)
		}
	}
	unknown, err := strictjson.UnmarshalStrict(document, new(Schema))
	if err = errors.Join(err, errors.Join(unknown...)); err != nil {
		return nil, Refuse(patch, err)
	}
	return document, nil
}

// ApplyAll applies those of the patches that have the target, in order.
func ApplyAll[Schema, Object any](object Object, target v1alpha1.PatchTarget, patches []v1alpha1.Patch) ([]byte, error) {
	document, err := json.Marshal(object)
	for _, patch := range patches {
		if err == nil && patch.Target == target {
			document, err = Apply[Schema](document, patch)
		}
	}
	return document, err
}

// Refuse is the problem of a patch that cannot be used.
func Refuse(patch v1alpha1.Patch, cause error) error {
	return resources.Problemf(v1alpha1.PatchRefusedReason, "the patch %q of %s is refused: %v; correct or remove it", patch.Name, patch.Target, cause)
}

func applyPart[Schema any](document []byte, kind v1alpha1.PatchType, part []byte) ([]byte, error) {
	part, err := yaml.YAMLToJSONStrict(part)
	if err != nil || bytes.Equal(part, []byte("null")) {
		return document, err
	}
	if isList := part[0] == '['; isList != (kind == v1alpha1.PatchTypeJSON) || !isList && part[0] != '{' {
		return nil, fmt.Errorf("the type %s takes a list of operations, and the others take an object", v1alpha1.PatchTypeJSON)
	}
	switch kind {
	case v1alpha1.PatchTypeJSON:
		operations, err := jsonpatch.DecodePatch(part)
		if err != nil {
			return nil, err
		}
		return operations.ApplyWithOptions(document, &jsonpatch.ApplyOptions{AccumulatedCopySizeLimit: maxCopied})
	case v1alpha1.PatchTypeMerge:
		return jsonpatch.MergePatch(document, part)
	default:
		return strategicpatch.StrategicMergePatch(document, part, new(Schema))
	}
}
