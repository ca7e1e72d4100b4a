// The page of Today.

import "../../shell/shell";
import { awaitUnsent } from "../../components/unsent";
import { offerDeals } from "../daily/starting";
import "../daily/daily.css";
import "./today.css";

awaitUnsent();
offerDeals();
