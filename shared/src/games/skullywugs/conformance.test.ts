import { describeConformance } from '../../engine/testing/conformance';
import { skullywugs } from './game';
import { CONFORMANCE } from './testing/conformance';

describeConformance(skullywugs, CONFORMANCE);
